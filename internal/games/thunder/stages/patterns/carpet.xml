<!-- Carpet Bombing | 地毯轰炸 -->
<bulletml>
  <!-- Bombs roll out to each side, shedding a curtain. -->
  <action label="top">
    <wait>25</wait>
    <fire><direction type="absolute">100</direction><speed>2</speed><bulletRef label="gold-ring"/></fire>
    <fire><direction type="absolute">260</direction><speed>2</speed><bulletRef label="gold-ring"/></fire>
    <wait>50</wait>
    <actionRef label="guns"><param>3.5+4*$rank-(3.5+4*$rank)%1</param></actionRef>
    <wait>110-60*$rank</wait>
  </action>
  <action label="guns">
    <repeat>
      <times>2</times>
      <action>
        <fire>
          <direction type="aim">(1-$1)*7.5</direction>
          <speed>1.9+1*$rank</speed>
          <bulletRef label="pink-dart"/>
        </fire>
        <repeat>
          <times>$1-1</times>
          <action>
            <fire>
              <direction type="sequence">15</direction>
              <speed>1.9+1*$rank</speed>
              <bulletRef label="pink-dart"/>
            </fire>
          </action>
        </repeat>
        <wait>14</wait>
      </action>
    </repeat>
  </action>
  <bullet label="gold-ring">
    <action>
      <repeat>
        <times>2+3*$rank</times>
        <action>
          <wait>36-20*$rank</wait>
          <fire><direction type="absolute">180</direction><speed>1.4</speed><bulletRef label="gold-rice"/></fire>
          <repeat>
            <times>1+2*$rank</times>
            <action>
              <fire>
                <direction type="sequence">0</direction>
                <speed type="sequence">0.25</speed>
                <bulletRef label="gold-rice"/>
              </fire>
            </action>
          </repeat>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="pink-dart"/>
  <bullet label="gold-rice"/>
</bulletml>
