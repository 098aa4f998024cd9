<!-- Tidal Wave | 惊涛骇浪 -->
<bulletml>
  <!-- Scalloped waves: slip through where a crest thins. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="wave"><param>0</param></actionRef>
        <wait>105-53*$rank</wait>
        <actionRef label="wave"><param>20</param></actionRef>
        <wait>105-53*$rank</wait>
      </action>
    </repeat>
  </action>
  <action label="wave">
    <actionRef label="crests"><param>$1</param><param>2.5+3*$rank-(2.5+3*$rank)%1</param></actionRef>
  </action>
  <action label="crests">
    <fire><direction type="absolute">$1</direction><speed>1.3+0.5*$rank</speed><bulletRef label="pink-ball"/></fire>
    <repeat>
      <times>9</times>
      <action>
        <repeat>
          <times>$2</times>
          <action>
            <fire>
              <direction type="sequence">20/$2</direction>
              <speed type="sequence">0.6/$2</speed>
              <bulletRef label="pink-ball"/>
            </fire>
          </action>
        </repeat>
        <repeat>
          <times>$2</times>
          <action>
            <fire>
              <direction type="sequence">20/$2</direction>
              <speed type="sequence">-0.6/$2</speed>
              <bulletRef label="pink-ball"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <action label="top-foam">
    <repeat>
      <times>9999</times>
      <action>
        <wait>210-106*$rank</wait>
        <fire><direction type="aim">0</direction><speed>2.2</speed><bulletRef label="red-needle"/></fire>
        <repeat>
          <times>2+4*$rank</times>
          <action>
            <fire>
              <direction type="sequence">0</direction>
              <speed type="sequence">0.25</speed>
              <bulletRef label="red-needle"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <bullet label="pink-ball"/>
  <bullet label="red-needle"/>
</bulletml>
