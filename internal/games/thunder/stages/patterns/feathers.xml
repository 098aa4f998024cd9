<!-- Night Feathers | 夜羽 -->
<bulletml>
  <!-- Wings spread, and their feathers sweep down. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="beat"><param>$rand*14</param><param>7.5+8*$rank-(7.5+8*$rank)%1</param></actionRef>
        <wait>50-34*$rank</wait>
      </action>
    </repeat>
  </action>
  <action label="beat">
    <fire>
      <direction type="absolute">84</direction>
      <speed>4</speed>
      <bulletRef label="violet-ring"><param>1</param><param>$1</param><param>$2</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">276</direction>
      <speed>4</speed>
      <bulletRef label="violet-ring"><param>-1</param><param>$1</param><param>$2</param></bulletRef>
    </fire>
    <wait>44</wait>
  </action>
  <bullet label="violet-ring">
    <action>
      <fire>
        <direction type="absolute">180+$1*(34+$2)</direction>
        <speed>1.6+0.8*$rank</speed>
        <bulletRef label="violet-rice"/>
      </fire>
      <repeat>
        <times>$3</times>
        <action>
          <wait>44/$3</wait>
          <fire>
            <direction type="sequence">-$1*70/$3</direction>
            <speed>1.6+0.8*$rank</speed>
            <bulletRef label="violet-rice"/>
          </fire>
          <fire>
            <direction type="sequence">0</direction>
            <speed>1.3+0.7*$rank</speed>
            <bulletRef label="pink-rice"/>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="top-talon">
    <repeat>
      <times>9999</times>
      <action>
        <wait>180-80*$rank</wait>
        <fire><direction type="aim">-9</direction><speed>2.2+1.1*$rank</speed><bulletRef label="gold-dart"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire>
              <direction type="sequence">9</direction>
              <speed>2.2+1.1*$rank</speed>
              <bulletRef label="gold-dart"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <bullet label="violet-rice"/>
  <bullet label="pink-rice"/>
  <bullet label="gold-dart"/>
</bulletml>
